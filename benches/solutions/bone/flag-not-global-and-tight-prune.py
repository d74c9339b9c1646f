import sys
found=False
cnt=0
def dist(a,b):
    return abs(a[0]-b[0])+abs(a[1]-b[1])

def dfs(c,step):
    global cnt
    cnt+=1
    if c==door:
        if step==T: found=True
        return step==T
    if far[c]>=T-step: return False
    free.remove(c)
    for z in nb[c]:
        if z in free and dfs(z,step+1): return True
    free.add(c)
    return False

while 1:
	ln=sys.stdin.readline()
	if not ln: break
	if ln.strip()=='': continue
	N,M,T=map(int,ln.split())
	if (N,M,T)==(0,0,0): break
	free=set()
	for i in range(1,N+1):
		for j,ch in enumerate(sys.stdin.readline().strip(),1):
			if ch=='S': st=(i,j)
			if ch=='D': door=(i,j)
			if ch!='X': free.add((i,j))
	nb={(x,y):[p for p in((x,y+1),(x+1,y),(x,y-1),(x-1,y)) if p in free] for x,y in free}
	far={p:dist(p,door) for p in free}
	found=False
	if len(free)>T and (T-far[st])%2==0: dfs(st,0)
	#print(cnt,file=sys.stderr)
	if found: print('YES')
	else: print('NO')
