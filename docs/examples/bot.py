import jackdaw


def choose(position: jackdaw.Position, keeper: int = 6) -> jackdaw.Move:
    return max(position.legal_moves(top=30),
               key=lambda move: move.score + keeper * len(set(move.leave) & set("?SERT")))


jackdaw.run_bot(choose)
