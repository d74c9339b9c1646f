import sys


def solve(grid, limit):
    cells = set()
    for r, row in enumerate(grid):
        for c, ch in enumerate(row):
            if ch == 'S':
                start = (r, c)
            elif ch != 'X':
                cells.add((r, c))
                if ch == 'D':
                    door = (r, c)

    def walk(r, c, left):
        dist = abs(r - door[0]) + abs(c - door[1])
        if dist == 0:
            return left == 0
        if dist > left or (left - dist) % 2:
            return False
        for nxt in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if nxt in cells:
                cells.remove(nxt)
                if walk(nxt[0], nxt[1], left - 1):
                    return True
        return False

    return limit <= len(cells) and walk(start[0], start[1], limit)


def main():
    tokens = iter(sys.stdin.read().split())
    while True:
        n, m, t = int(next(tokens)), int(next(tokens)), int(next(tokens))
        if n == 0:
            break
        grid = [next(tokens) for _ in range(n)]
        print("YES" if solve(grid, t) else "NO")


if __name__ == "__main__":
    main()
