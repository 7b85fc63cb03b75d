import subprocess


def top_moves(engine: subprocess.Popen[str], position: str) -> list[dict[str, str]]:
    assert engine.stdin and engine.stdout
    print(f"position {position}\ngo sim iterations 500 top 3", file=engine.stdin, flush=True)
    moves: list[dict[str, str]] = []
    errors: list[str] = []
    for line in engine.stdout:
        words = line.split()
        if line.startswith("info string error"):
            errors.append(line.strip())  # read on: a refused go still ends with bestmove
        if line.startswith("info sim"):
            fields = dict(zip(words[2::2], words[3::2]))
            moves = [fields] if fields["rank"] == "1" else [*moves, fields]
        if line.startswith("bestmove"):
            break
    if errors:
        raise ValueError(errors[0])
    return moves


with subprocess.Popen(["jackdaw"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                      encoding="utf-8") as jackdaw:
    for move in top_moves(jackdaw, "startpos moves 8D.JOKER rack.?AEINST"):
        print(f"{move['move']} wins {move['wp']}%")
