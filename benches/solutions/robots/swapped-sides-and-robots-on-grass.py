import sys
sys.setrecursionlimit(1<<14)
rd=sys.stdin.readline
def f(u):
    for v in g[u]:
        if w[v]!=z:
            w[v]=z
            if p[v]<0 or f(p[v]):
                p[v]=u
                return 1
    return 0
t=int(rd())
for k in range(1,t+1):
    m,n=map(int,rd().split())
    s=[rd().rstrip() for _ in range(n)]
    g=[[] for _ in range(n*m+n+1)]
    up=list(range(m))
    a,b=0,m
    for l in s:
        a+=1
        for j,c in enumerate(l):
            if c=='#':
                a+=1
                up[j]=b
                b+=1
            else:
                g[a].append(up[j])
    p=[-1]*b
    w=[-1]*b
    r=0
    for z in range(a+1):
        r+=f(z)
    print('Case :'+str(k))
    print(r)
