def shoot(g, hit, i, j):
    for di, dj in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        a, b = i, j
        while 0 <= a < len(g) and 0 <= b < len(g[0]) and g[a][b] != '#':
            hit[a][b] = True
            a += di
            b += dj


for case in range(1, int(input()) + 1):
    n, m = map(int, input().split())
    g = [input().strip() for _ in range(n)]
    hit = [[False] * m for _ in range(n)]
    ans = 0
    for i in range(n):
        for j in range(m):
            if g[i][j] == 'o' and not hit[i][j]:
                ans += 1
                shoot(g, hit, i, j)
    print('Case :%d' % case)
    print(ans)
