#include "match/schedule.h"

#include "base/random.h"

int schedule_pairings(const Schedule *schedule) {
    int opponents = schedule->players - 1;
    return schedule->gauntlet ? opponents : schedule->players * opponents / 2;
}

int64_t schedule_length(const Schedule *schedule) {
    return (int64_t)schedule->games * schedule_pairings(schedule);
}

GameRange schedule_range(const Schedule *schedule, Shard shard) {
    int64_t pairs = schedule_length(schedule) / 2;
    return (GameRange){2 * (pairs * (shard.number - 1) / shard.count) + 1,
                       2 * (pairs * shard.number / shard.count)};
}

Fixture schedule_fixture(const Schedule *schedule, int64_t number) {
    int64_t pair = (number - 1) / 2;
    // Pairings run 0-1, 0-2, and so on, then 1-2, which a gauntlet never reaches.
    int first = 0;
    int second = 1 + (int)(pair % schedule_pairings(schedule));
    while (second >= schedule->players) {
        first++;
        second -= schedule->players - first - 1;
    }
    bool swapped = number % 2 == 0;
    return (Fixture){
        .number = number,
        .deal = schedule->paired ? pair + 1 : number,
        .players = {swapped ? second : first, swapped ? first : second},
    };
}

int64_t schedule_round(const Schedule *schedule, const Fixture *fixture) {
    return (fixture->number - 1) / 2 / schedule_pairings(schedule);
}

// Bags take the streams from 1 up.
uint64_t schedule_luck_seed(const Schedule *schedule, const Fixture *fixture) {
    Random random = random_stream(schedule->seed, 0);
    return hash_combine(random_next(&random), (uint64_t)fixture->deal);
}

uint64_t schedule_bag_seed(const Schedule *schedule, const Fixture *fixture) {
    Random random = random_stream(schedule->seed, (uint64_t)fixture->deal);
    return random_next(&random);
}
