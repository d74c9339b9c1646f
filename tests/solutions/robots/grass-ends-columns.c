#include<stdio.h>
#include<string.h>
struct edge{int to,nxt;}E[2600];
int head[2600],tot,my[2600],mark[2600];
int hx[52][52];
char map[52][52];
void add(int u,int v)
{
    E[++tot].to=v;E[tot].nxt=head[u];head[u]=tot;
}
int path(int u)
{
    int i;
    for(i=head[u];i;i=E[i].nxt)
    {
        int v=E[i].to;
        if(mark[v])continue;
        mark[v]=1;
        if(!my[v]||path(my[v])){my[v]=u;return 1;}
    }
    return 0;
}
int main()
{
    int cas,z,n,m,i,j,f,xn,yn,sum;
    scanf("%d",&cas);
    for(z=1;z<=cas;z++)
    {
        scanf("%d%d",&n,&m);
        for(i=0;i<n;i++)scanf("%s",map[i]);
        memset(head,0,sizeof(head));
        memset(my,0,sizeof(my));
        tot=xn=yn=sum=0;
        /* 横向分块 */
        for(i=0;i<n;i++)
            for(f=j=0;j<m;j++)
            {
                if(map[i][j]=='o'){if(!f)xn++;f=1;hx[i][j]=xn;}
                else if(map[i][j]=='#')f=0;
            }
        /* 纵向分块 */
        for(j=0;j<m;j++)
            for(f=i=0;i<n;i++)
            {
                if(map[i][j]=='o'){if(!f)yn++;f=1;add(hx[i][j],yn);}
                else f=0;
            }
        for(i=1;i<=xn;i++)
        {
            memset(mark,0,sizeof(mark));
            sum+=path(i);
        }
        printf("Case :%d\n%d\n",z,sum);
    }
    return 0;
}
