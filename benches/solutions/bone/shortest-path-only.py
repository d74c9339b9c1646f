from collections import deque

while True:
    n, m, t = map(int, input().split())
    if n == 0:
        break
    g = [input().strip() for _ in range(n)]
    for i in range(n):
        for j in range(m):
            if g[i][j] == 'S':
                start = (i, j)
    dist = {start: 0}
    q = deque([start])
    best = -1
    while q:
        x, y = q.popleft()
        if g[x][y] == 'D':
            best = dist[(x, y)]
            break
        for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= a < n and 0 <= b < m and g[a][b] != 'X' and (a, b) not in dist:
                dist[(a, b)] = dist[(x, y)] + 1
                q.append((a, b))
    print('YES' if best == t else 'NO')
