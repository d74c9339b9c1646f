import sys
sys.setrecursionlimit(10000)
def inp(): return sys.stdin.readline().strip()
DEBUG=0

def tr(u):
	for v in E[u]:
		if v not in mat:
			mat[v]=u; return 1
	for v in E[u]:
		if v in seen: continue
		seen.add(v)
		if tr(mat[v]):
			mat[v]=u
			return 1
	return 0

T=int(inp())
for cas in range(T):
    r,c=[int(x) for x in inp().split()]
    M=[inp() for _ in range(r)]
    E={};mat={}
    top=[0]*c
    for i in range(r):
        lf=0
        for j in range(c):
            ch=M[i][j]
            if ch=='#': lf=j+1
            if ch!='o': top[j]=i+1
            if ch=='o':
                E.setdefault((i,lf),[]).append(top[j]*100+j)
    if DEBUG: print(E)
    ans=0
    for k in E:
        seen=set(); ans+=tr(k)
    print("Case :%d"%(cas))
    print(ans)
