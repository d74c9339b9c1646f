#include <iostream>
#include <cstring>
#include <vector>
using namespace std;

const int MAXN = 55;
const int MAXV = 1300;
char field[MAXN][MAXN];
int xs[MAXN][MAXN], ys[MAXN][MAXN];
vector<int> G[MAXV];
int linker[MAXV];
bool used[MAXV];
int uN, vN;

bool dfs(int u)
{
    for (size_t i = 0; i < G[u].size(); i++)
    {
        int v = G[u][i];
        if (used[v]) continue;
        used[v] = true;
        if (linker[v] == -1 || dfs(linker[v]))
        {
            linker[v] = u;
            return true;
        }
    }
    return false;
}

int hungary()
{
    int res = 0;
    memset(linker, -1, sizeof(linker));
    memset(used, false, sizeof(used));
    for (int u = 1; u <= uN; u++)
    {
        if (dfs(u)) res++;
    }
    return res;
}

int main()
{
    int T, n, m;
    cin >> T;
    for (int kase = 1; kase <= T; kase++)
    {
        cin >> n >> m;
        for (int i = 0; i < n; i++) cin >> field[i];
        uN = vN = 0;
        // horizontal blocks
        for (int i = 0; i < n; i++)
        {
            bool flag = false;
            for (int j = 0; j < m; j++)
            {
                if (field[i][j] == 'o')
                {
                    if (!flag) uN++;
                    xs[i][j] = uN;
                    flag = true;
                }
                else if (field[i][j] == '#') flag = false;
            }
        }
        // vertical blocks
        for (int j = 0; j < m; j++)
        {
            bool flag = false;
            for (int i = 0; i < n; i++)
            {
                if (field[i][j] == 'o')
                {
                    if (!flag) vN++;
                    ys[i][j] = vN;
                    flag = true;
                }
                else if (field[i][j] == '#') flag = false;
            }
        }
        for (int i = 1; i <= uN; i++) G[i].clear();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (field[i][j] == 'o')
                    G[xs[i][j]].push_back(ys[i][j]);
        cout << "Case :" << kase << endl << hungary() << endl;
    }
    return 0;
}
