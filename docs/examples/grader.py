import json
from subprocess import PIPE, Popen

puzzle = {"capacities": [2, 7], "goal": {"amounts": [5]}}
replies: list[str] = ["1. Fill B\n2. Pour B into A", '["fill A"]', "No idea."]
with Popen(["jugs", "check", "--batch", "-"], stdin=PIPE, stdout=PIPE) as jugs:
    assert jugs.stdin and jugs.stdout
    for reply in replies:
        jugs.stdin.write(json.dumps({**puzzle, "plan": reply}).encode() + b"\n")
        jugs.stdin.flush()
        print(json.loads(jugs.stdout.readline())["verdict"])
