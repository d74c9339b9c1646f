#include <stdio.h>
#include <string.h>
#include <vector>
using namespace std;

vector<int> to[2600];
int mate[2600];
__int64 stamp[2600], now;

bool grow(int u)
{
    for (int v : to[u])
    {
        if (stamp[v] == now) continue;
        stamp[v] = now;
        if (mate[v] < 0 || grow(mate[v])) { mate[v] = u; return true; }
    }
    return false;
}

int main()
{
    char text[128];
    int cases, h, w;
    gets_s(text);
    sscanf_s(text, "%d", &cases);
    for (int k = 1; k <= cases; ++k)
    {
        gets_s(text, sizeof(text));
        sscanf_s(text, "%d %d", &h, &w);
        int top[50] = {};
        for (int u = 0; u < 2600; ++u) { to[u].clear(); mate[u] = -1; }
        for (int i = 0; i < h; ++i)
        {
            gets_s(text);
            for (int j = 0, from = 0; j < w; ++j)
                if (text[j] == '#') { from = j + 1; top[j] = i + 1; }
                else if (text[j] == 'o') to[i * w + from].push_back(top[j] * w + j);
        }
        __int64 best = 0;
        for (int u = 0; u < h * w; ++u) { ++now; best += grow(u); }
        printf("Case :%d\n%I64d\n", k, best);
    }
    return 0;
}
