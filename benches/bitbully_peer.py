"""For each line of moves on standard input, prints BitBully's score and the seconds that it took."""

import sys
import time

import bitbully

solver = bitbully.BitBully()
for line in sys.stdin:
    board = bitbully.Board([int(column) - 1 for column in line.strip()])
    start = time.perf_counter()
    score = solver.mtdf(board)
    print(score, time.perf_counter() - start, flush=True)
