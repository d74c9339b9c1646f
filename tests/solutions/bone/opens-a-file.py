import sys
sys.stdin = open("in.txt")
def dfs(x, y, left):
    if (x, y) == door:
        return left == 0
    if abs(x-door[0]) + abs(y-door[1]) > left:
        return False
    g[x][y] = 'X'
    for a, b in ((x+1, y), (x-1, y), (x, y+1), (x, y-1)):
        if 0 <= a < n and 0 <= b < m and g[a][b] != 'X':
            if dfs(a, b, left-1):
                return True
    g[x][y] = '.'
    return False
while True:
    n, m, t = map(int, input().split())
    if n == 0:
        break
    g = [list(input().strip()) for _ in range(n)]
    for i in range(n):
        for j in range(m):
            if g[i][j] == 'S': s = (i, j)
            if g[i][j] == 'D': door = (i, j)
    free = sum(r.count('.') for r in g)
    if t > free+1 or (sum(s)+sum(door)+t) % 2:
        print("NO")
    else:
        print("YES" if dfs(s[0], s[1], t) else "NO")
