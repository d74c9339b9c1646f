def dfs(x, y, k):
    global flag
    if x == ex and y == ey:
        if k == T:
            flag = True
        return
    if abs(x-ex) + abs(y-ey) > T-k:
        return
    mp[x][y] = 'X'
    for i in range(4):
        xx = x + fx[i]
        yy = y + fy[i]
        if mp[xx][yy] != 'X':
            dfs(xx, yy, k+1)
            if flag:
                return
    mp[x][y] = '.'

fx = [0, 0, 1, -1]
fy = [1, -1, 0, 0]
while True:
    N, M, T = map(int, input().split())
    if N == 0 and M == 0 and T == 0:
        break
    mp = [['X']*10 for i in range(10)]
    num = 0
    for i in range(1, N+1):
        s = input().strip()
        for j in range(1, M+1):
            mp[i][j] = s[j-1]
            if s[j-1] == 'S':
                sx, sy = j, i
            elif s[j-1] == 'D':
                ex, ey = i, j
            elif s[j-1] == '.':
                num += 1
    flag = False
    if num+1 >= T and (sx+sy+ex+ey+T) % 2 == 0:
        dfs(sx, sy, 0)
    if flag:
        print('YES')
    else:
        print('NO')
