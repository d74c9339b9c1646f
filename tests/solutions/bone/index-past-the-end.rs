use std::io::*;
fn dfs(g:&mut Vec<Vec<u8>>,x:usize,y:usize,t:i32)->bool{
    if g[x][y]==b'D'{return t==0;}
    if t<=0{return false;}
    g[x][y]=b'X';
    for (dx,dy) in [(0i32,1i32),(1,0),(0,-1),(-1,0)].iter(){
        let (a,b)=((x as i32+dx) as usize,(y as i32+dy) as usize);
        if a<g.len()&&b<=g[0].len()&&g[a][b]!=b'X'&&dfs(g,a,b,t-1){return true;}
    }
    g[x][y]=b'.';
    false
}
fn main(){
    let mut s=String::new();stdin().read_to_string(&mut s).unwrap();
    let mut it=s.split_whitespace();
    loop{
        let n:usize=it.next().unwrap().parse().unwrap();
        let m:usize=it.next().unwrap().parse().unwrap();
        let t:i32=it.next().unwrap().parse().unwrap();
        if n==0{break;}
        let mut g:Vec<Vec<u8>>=(0..n).map(|_|it.next().unwrap().bytes().collect()).collect();
        let (mut x,mut y,mut p,mut c)=(0,0,t as usize,1);
        for i in 0..n{for j in 0..m{match g[i][j]{b'S'=>{x=i;y=j;p+=i+j},b'D'=>p+=i+j,b'.'=>c+=1,_=>{}}}}
        println!("{}",if p%2==0&&t<=c&&dfs(&mut g,x,y,t){"YES"}else{"NO"});
    }
}
