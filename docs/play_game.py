#!/usr/bin/env python3
"""Plays one game through `triumph engine`, and prints its result.

The Axis picks its actions at random; put your own ideas in choose(). The other
factions follow the easy opponent.

Usage: python3 play_game.py [PATH-TO-TRIUMPH [SEED]]
"""

import json
import random
import subprocess
import sys


def choose(view, actions):
    """Returns one of the legal actions, knowing only the Axis's view."""
    return random.choice(actions)


def main(program="triumph", seed="1"):
    random.seed(seed)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([program, "engine"], **pipes) as engine:

        def ask(cmd, **fields):
            print(json.dumps({"cmd": cmd, **fields}), file=engine.stdin, flush=True)
            reply = json.loads(engine.stdout.readline())
            if not reply["ok"]:
                sys.exit(f"{cmd} {fields}: {reply['error']}")
            return reply

        ask("new", scenario="1936", seed=int(seed))
        while not (legal := ask("legal")).get("over"):
            if legal["faction"] == "axis":
                action = choose(ask("view", faction="axis")["view"], legal["actions"])
            else:
                action = ask("suggest", level="easy")["action"]
            ask("act", action=action)
    print(json.dumps(legal["result"]))


if __name__ == "__main__":
    main(*sys.argv[1:])
