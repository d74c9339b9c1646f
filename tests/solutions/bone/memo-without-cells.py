import sys
from functools import lru_cache


def escape(board, limit):
    where = {ch: complex(r, c) for r, row in enumerate(board) for c, ch in enumerate(row)}
    free = {complex(r, c) for r, row in enumerate(board) for c, ch in enumerate(row) if ch in ".D"}

    @lru_cache(maxsize=None)
    def walk(pos, left):
        gap = where["D"] - pos
        if gap == 0:
            return left == 0
        spare = left - abs(gap.real) - abs(gap.imag)
        if spare < 0 or spare % 2:
            return False
        for nxt in (pos + 1, pos + 1j, pos - 1, pos - 1j):
            if nxt in free:
                free.remove(nxt)
                if walk(nxt, left - 1):
                    return True
                free.add(nxt)
        return False

    return limit <= len(free) and walk(where["S"], limit)


def main():
    words = sys.stdin.read().split()
    at = 0
    while words[at] != "0":
        rows, limit = int(words[at]), int(words[at + 2])
        print("YES" if escape(words[at + 3:at + 3 + rows], limit) else "NO")
        at += 3 + rows


if __name__ == "__main__":
    main()
