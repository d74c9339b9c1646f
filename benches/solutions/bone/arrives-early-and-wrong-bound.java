import java.util.Scanner;
public class Main{
  static int n,m,t,qx,qy,zx,zy;
  static char a[][]=new char[10][10];
  static boolean v[][];
  static int fx[]={0,1,0,-1,0};
  static long calls=0;
  static boolean in(int x,int y){
      return x>=0&&x<n&&y>=0&&y<n;
  }
  static boolean ss(int x,int y,int st){
	calls++;
	if(a[x][y]=='D') return st<=t;
	if(st+Math.abs(x-zx)+Math.abs(y-zy)>t) return false;
	v[x][y]=true; boolean r=false;
	for(int i=0;i<4&&!r;i++){
		int xx=x+fx[i],yy=y+fx[i+1];
		if(in(xx,yy)&&!v[xx][yy]&&a[xx][yy]!='X') r=ss(xx,yy,st+1);
	}
	v[x][y]=false;
	return r;
  }
  public static void main(String args[]){
    Scanner sc=new Scanner(System.in);
    while(sc.hasNext()){
      n=sc.nextInt();m=sc.nextInt();t=sc.nextInt();
      if(n+m+t==0)break;
      v=new boolean[10][10]; int kong=0;
      for(int i=0;i<n;i++){ String s=sc.next();
        for(int j=0;j<m;j++){
          a[i][j]=s.charAt(j);
          if(a[i][j]=='S'){qx=i;qy=j;}
          else if(a[i][j]=='D'){zx=i;zy=j;kong++;}
          else if(a[i][j]=='.')kong++;
        }}
      if(kong<t||((qx+qy+zx+zy+t)&1)==1) System.out.println("NO");
      else System.out.println(ss(qx,qy,0)?"YES":"NO");
      // System.err.println(calls);
    }
  }
}
