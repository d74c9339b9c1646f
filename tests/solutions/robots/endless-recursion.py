def find(u):
    for v in adj[u]:
        if v not in seen:
            if v not in mt or find(mt[v]):
                mt[v] = u
                return True
    return False
for c in range(int(input())):
    n, m = map(int, input().split())
    g = [input() for _ in range(n)]
    adj = {}
    top = [-1]*m
    for i in range(n):
        left = -1
        for j in range(m):
            if g[i][j] == '#':
                left = j; top[j] = i
            elif g[i][j] == 'o':
                adj.setdefault((i, left), []).append((j, top[j]))
    mt = {}
    ans = 0
    for u in adj:
        seen = set()
        ans += find(u)
    print("Case :%d" % (c+1))
    print(ans)
