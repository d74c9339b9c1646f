import sys
#sys.stdin=open('1.txt')
tk=sys.stdin.read().split()
p=0
D=[(1,0),(0,1),(-1,0),(0,-1)]
def show():
    for r in a: print(''.join(r))
def go(x,y,l):
  if x==ex and y==ey: return l==0
  if abs(x-ex)+abs(y-ey)>l: return False
  a[x][y]='X'
  for u,v in D:
      u+=x;v+=y
      if u<n and v<m and a[u][v]!='X':
          if go(u,v,l-1): return True
  a[x][y]='.'
  return False

while p<len(tk):
    n,m,t=map(int,tk[p:p+3]);p+=3
    if n==0: break
    a=[list(s) for s in tk[p:p+n]]
    al=''.join(tk[p:p+n]);p+=n
    sx,sy=divmod(al.find('S'),m)
    ex,ey=divmod(al.find('D'),m)
    # show()
    if (sx+sy+ex+ey+t)%2 or al.count('.')+1<t:
        print("NO");continue
    print("YES" if go(sx,sy,t) else "NO")
