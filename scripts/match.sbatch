#!/bin/sh
# Plays a match as a Slurm job array, a shard for each task. It takes the match's arguments:
#
#   sbatch --array=1-20 scripts/match.sbatch maven greedy --games 10000 --seed 1
#   jackdaw report results/*
#
# To finish a match that was cut short, submit the same command again, or only the tasks that failed,
# as with --array=7. JACKDAW names the program, and RESULTS a folder that every node can write to.
# SHARDS is their number, which is needed only if some are submitted before any has started.
#
#SBATCH --job-name=jackdaw
#SBATCH --array=1-8
#SBATCH --cpus-per-task=1
#SBATCH --requeue

exec "${JACKDAW:-jackdaw}" match --shard "auto${SHARDS:+/$SHARDS}" \
    --out "${RESULTS:-results}/{shard}" --resume --jobs "${SLURM_CPUS_PER_TASK:-1}" "$@"
