#include<stdio.h>
#include<string.h>
char map[64][64];
int h[64][64],adj[1400][64],deg[1400];
int cy[1400],mk[1400];
int nx,ny,n,m;
int path(int u)
{
	int i,v;
	for(i=0;i<deg[u];i++)
	{
		v=adj[u][i];
		if(mk[v]==0)
		{
			mk[v]=1;
			if(cy[v]==-1||path(cy[v])) { cy[v]=u; return 1; }
		}
	}
	return 0;
}
int MaxMatch()
{
    int i,r=0;
    memset(cy,0,sizeof(cy));
    for(i=1;i<nx;i++){
        memset(mk,0,sizeof(mk));
        r+=path(i);
    }
    return r;
}
int main()
{
	int k,K,i,j,cur,tmp;
	scanf("%d",&K);
	for(k=0;k<K;k++)
	{
		memset(map,0,sizeof map);memset(deg,0,sizeof deg);
		scanf("%d %d",&n,&m); nx=0;ny=0;
		for(i=0;i<n;i++) scanf("%s",map[i]);
		for(i=0;i<n;i++){ cur=-1;
		  for(j=0;j<m;j++)
		    if(map[i][j]=='#')cur=-1;
		    else if(map[i][j]=='o'){ if(cur<0)cur=nx++; h[i][j]=cur; }
		}
		for(i=0;i<n;i++){ cur=-1; for(j=0;j<m;j++)
		    if(map[j][i]=='#')cur=-1;
		    else if(map[j][i]=='o'){ if(cur<0)cur=ny++;
		        tmp=h[j][i]; adj[tmp][deg[tmp]++]=cur; }
		}
//		printf("nx=%d ny=%d\n",nx,ny);
		printf("Case :%d\n",k+1);
		printf("%d\n",MaxMatch());
	}
	return 0;
}
