"""An engine with none of Jackdaw's additions to SIU, and with faults that a rack chooses."""

import sys

ANSWERS = {
    "siu": "Hi\nid name Plain 1\noption name Think Time type spin default 3 min 1 max 9\nsiuok",
    "isready": "readyok",
    "go gen": "info gen move 8H.AB score 8 lone eq 9.5\ninfo  gen move 8H.BA score 8 eq 9 leave C\n"
              "info gen move pass score 0\nbestmove 8H.AB",
    "go sim": "info sim move 8H.AB wp 60 eq 1\ninfo sim move 8H.BA wp 50 eq 1\ninfo\n"
              "info sim move 8H.BA wp 70 eq 1\ninfo sim move 8H.AB wp 40 eq 1\nbestmove 8H.BA",
    "go endgame": "info endgame depth 1 score spread +9 pv 8H.AB\n"
                  "info endgame depth 2 score spread -2 pv 8H.BA pass\nbestmove 8H.BA",
    "go peg": "info peg move 8H.AB w:A|B d: l:C spread +4\nbestmove 8H.AB",
}
FAULTS = {
    "rack.MUTE": "",
    "rack.GARBLE": "info gen move 8H.AB score many\nbestmove 8H.AB",
    "rack.FLOOD": "x" * (2 << 20),
}

rack = ""
for line in sys.stdin:
    words = line.split()
    answer = ANSWERS.get(" ".join(words[:2]), "")
    if words[0] == "position":
        rack = words[-1]
        answer = "info string error bad-position no such tiles" if rack == "rack.BAD" else ""
    elif words[0] == "go" and rack == "rack.CRASH":
        sys.exit("out of cheese")
    elif words[0] == "go":
        print("thinking " * 20000, file=sys.stderr)  # more than a pipe holds
        answer = FAULTS.get(rack, answer)
    print(answer.replace("\n", "\r\n"), flush=True)
