import sys
sys.setrecursionlimit(10000)


def try_kuhn(u):
    for v in adj[u]:
        if v not in seen:
            seen.add(v)
            if not owner[v] or try_kuhn(owner[v]):
                owner[v] = u
                return True
    return False


for tc in range(int(input())):
    n, m = map(int, input().split())
    a = [input().strip() for _ in range(n)]
    rid = [[0] * m for _ in range(n)]
    cid = [[0] * m for _ in range(n)]
    R = C = 0
    for i in range(n):
        for j in range(m):
            if a[i][j] == '#':
                continue
            if j > 0 and a[i][j - 1] != '#':
                rid[i][j] = rid[i][j - 1]
            else:
                rid[i][j] = R
                R += 1
            if i > 0 and a[i - 1][j] != '#':
                cid[i][j] = cid[i - 1][j]
            else:
                cid[i][j] = C
                C += 1
    adj = [[] for _ in range(R)]
    for i in range(n):
        for j in range(m):
            if a[i][j] == 'o':
                adj[rid[i][j]].append(cid[i][j])
    owner = [None] * C
    ans = 0
    for u in range(R):
        seen = set()
        if try_kuhn(u):
            ans += 1
    print("Case :%d" % (tc + 1))
    print(ans)
