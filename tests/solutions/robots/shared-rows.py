import sys
sys.setrecursionlimit(10000)
tok = iter(sys.stdin.read().split())

def aug(u):
    for v in adj[u]:
        if v not in seen:
            seen.add(v)
            if v not in owner or aug(owner[v]):
                owner[v] = u
                return True
    return False

for case in range(int(next(tok))):
    h = int(next(tok))
    w = int(next(tok))
    g = [next(tok) for i in range(h)]
    col = [[0] * w] * h
    k = 0
    for j in range(w):
        k += 1
        for i in range(h):
            if g[i][j] == '#':
                k += 1
            col[i][j] = k
    adj = []
    for i in range(h):
        adj.append([])
        for j in range(w):
            if g[i][j] == '#':
                adj.append([])
            elif g[i][j] == 'o':
                adj[-1].append(col[i][j])
    owner = {}
    for u in range(len(adj)):
        seen = set()
        aug(u)
    print("Case :%d" % (case + 1))
    print(len(owner))
