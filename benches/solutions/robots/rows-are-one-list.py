import sys
from collections import deque
it=iter(sys.stdin.read().split())

def lab(g,n,m):
  L=[[0]*m]*n
  c=0
  for i in range(n):
    new=True
    for j in range(m):
      if g[i][j]=='#': new=True
      elif g[i][j]=='o':
        if new: c+=1;new=False
        L[i][j]=c
  return L,c

def main():
    out=[]
    for tc in range(1,int(next(it))+1):
        n=int(next(it));m=int(next(it))
        g=[next(it) for i in range(n)]
        A,na=lab(g,n,m)
        B,nb=lab(list(zip(*g)),m,n)
        ad=[[] for i in range(na+1)]
        for i in range(n):
            for j in range(m):
                if g[i][j]=='o':ad[A[i][j]].append(B[j][i])
        ml=[0]*(na+1);mr=[0]*(nb+1);res=0
        for s in range(1,na+1):
            q=deque([s]);pre={};end=0
            while q and not end:
                u=q.popleft()
                for v in ad[u]:
                    if v in pre:continue
                    pre[v]=u
                    if mr[v]==0: end=v;break
                    q.append(mr[v])
            if end:res+=1
            while end:
                u=pre[end];t=ml[u]
                ml[u]=end;mr[end]=u;end=t
        #print(ml,mr)
        out.append('Case :'+str(tc));out.append(str(res))
    print('\n'.join(out))
main()
