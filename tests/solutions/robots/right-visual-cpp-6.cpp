#include <iostream.h>
#include <memory.h>

char map[52][52];
int  a[52][52],b[52][52];
int  list[1300][51],link[1300];
bool used[1300];

find(int u)
{
	for(int i=1;i<=list[u][0];i++)
	{
		int v=list[u][i];
		if(used[v]) continue;
		used[v]=true;
		if(link[v]==0||find(link[v])) { link[v]=u; return 1; }
	}
	return 0;
}

void main()
{
	int T,m,n;
	cin>>T;
	for(int c=1;c<=T;c++)
	{
		cin>>m>>n;
		for(int i=0;i<m;i++) cin>>map[i];
		memset(list,0,sizeof(list));
		memset(link,0,sizeof(link));
		int x=0,y=0,count=0;
		for(i=0;i<m;i++)
		{
			for(int j=0;j<n;j++)
				if(map[i][j]!='#') a[i][j]=(j&&map[i][j-1]!='#')?x:++x;
			for(j=0;j<n;j++)
				if(map[i][j]!='#') b[i][j]=(i&&map[i-1][j]!='#')?b[i-1][j]:++y;
			for(j=0;j<n;j++)
				if(map[i][j]=='o') { int k=++list[a[i][j]][0]; list[a[i][j]][k]=b[i][j]; }
		}
		for(i=1;i<=x;i++)
		{
			memset(used,0,sizeof(used));
			count+=find(i);
		}
		cout<<"Case :"<<c<<endl<<count<<endl;
	}
}
