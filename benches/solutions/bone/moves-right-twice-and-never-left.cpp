#include<bits/stdc++.h>
using namespace std;
int n,m,T,a,b,c,d,v[9][9];
int dx[]={1,0,-1,0},dy[]={0,1,0,1};
string s[9];
bool f(int x,int y,int r){
	if(x==c&&y==d)return !r;
	if(abs(x-c)+abs(y-d)>r)return 0;
	v[x][y]=1;
	for(int k=0;k<4;k++){
		int p=x+dx[k],q=y+dy[k];
		if(p<0||q<0||p>=n||q>=m||v[p][q]||s[p][q]=='X')continue;
		if(f(p,q,r-1))return 1;
	}
	return v[x][y]=0;
}
int main(){
	while(cin>>n>>m>>T,n){
		int e=0;
		memset(v,0,sizeof v);
		for(int i=0;i<n;i++){
			cin>>s[i];
			for(int j=0;j<m;j++){
				if(s[i][j]=='S')a=i,b=j;
				if(s[i][j]=='D')c=i,d=j;
				e+=s[i][j]=='.';
			}
		}
		puts(T<=e+1&&(a+b+c+d+T)%2==0&&f(a,b,T)?"YES":"NO");
	}
}
