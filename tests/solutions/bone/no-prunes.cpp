#include <iostream>
#include <cstring>
using namespace std;

char maze[10][10];
bool used[10][10];
int N, M, T;
bool ok;

void walk(int r, int c, int sec)
{
    if (ok) return;
    if (r < 0 || r >= N || c < 0 || c >= M) return;
    if (maze[r][c] == 'X' || used[r][c]) return;
    if (maze[r][c] == 'D')
    {
        if (sec == T) ok = true;
        return;
    }
    if (sec >= T) return;
    used[r][c] = true;
    walk(r + 1, c, sec + 1);
    walk(r - 1, c, sec + 1);
    walk(r, c + 1, sec + 1);
    walk(r, c - 1, sec + 1);
    used[r][c] = false;
}

int main()
{
    while (cin >> N >> M >> T && N)
    {
        int r = 0, c = 0;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++)
            {
                cin >> maze[i][j];
                if (maze[i][j] == 'S') r = i, c = j;
            }
        memset(used, 0, sizeof(used));
        ok = false;
        walk(r, c, 0);
        cout << (ok ? "YES" : "NO") << endl;
    }
    return 0;
}
