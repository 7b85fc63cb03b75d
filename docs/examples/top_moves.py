import jackdaw

with jackdaw.Engine(player="greedy") as engine:
    position = jackdaw.Position(moves=["8D.JOKER"], rack="?AEINST")  # or Position(cgp="…")
    for move in engine.moves(position, top=3):
        print(move, move.score, move.equity, move.leave)
