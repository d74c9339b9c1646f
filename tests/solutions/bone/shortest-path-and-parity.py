from collections import deque


def solve(n, m, t, grid):
    cells = {(i, j): grid[i][j] for i in range(n) for j in range(m) if grid[i][j] != 'X'}
    start = [p for p in cells if cells[p] == 'S'][0]
    if t >= len(cells):
        return False
    dist = {start: 0}
    q = deque([start])
    while q:
        x, y = p = q.popleft()
        if cells[p] == 'D':
            return dist[p] <= t and (t - dist[p]) % 2 == 0
        for nb in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if nb in cells and nb not in dist:
                dist[nb] = dist[p] + 1
                q.append(nb)
    return False


while True:
    n, m, t = map(int, input().split())
    if n == 0:
        break
    grid = [input().strip() for _ in range(n)]
    print("YES" if solve(n, m, t, grid) else "NO")
