#include <bits/stdc++.h>
using namespace std;

struct Dinic {
    struct Edge { int to, cap; };
    vector<Edge> es;
    vector<vector<int>> g;
    vector<int> lv, it;
    explicit Dinic(int n) : g(n), lv(n), it(n) {}
    void link(int a, int b, int c) {
        g[a].push_back(es.size());
        es.push_back({b, c});
        g[b].push_back(es.size());
        es.push_back({a, c});
    }
    bool bfs(int s, int t) {
        fill(lv.begin(), lv.end(), -1);
        queue<int> q;
        q.push(s);
        lv[s] = 0;
        while (!q.empty()) {
            int u = q.front(); q.pop();
            for (int id : g[u])
                if (es[id].cap > 0 && lv[es[id].to] < 0) {
                    lv[es[id].to] = lv[u] + 1;
                    q.push(es[id].to);
                }
        }
        return lv[t] >= 0;
    }
    int push(int u, int t, int f) {
        if (u == t) return f;
        for (int &i = it[u]; i < (int)g[u].size(); ++i) {
            int id = g[u][i];
            if (es[id].cap <= 0 || lv[es[id].to] != lv[u] + 1) continue;
            int got = push(es[id].to, t, min(f, es[id].cap));
            if (got) {
                es[id].cap -= got;
                es[id ^ 1].cap += got;
                return got;
            }
        }
        return 0;
    }
    int run(int s, int t) {
        int flow = 0;
        while (bfs(s, t)) {
            fill(it.begin(), it.end(), 0);
            while (int f = push(s, t, INT_MAX)) flow += f;
        }
        return flow;
    }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int tests;
    cin >> tests;
    for (int tt = 1; tt <= tests; ++tt) {
        int n, m;
        cin >> n >> m;
        vector<string> s(n);
        for (auto &line : s) cin >> line;
        const int cells = n * m, src = 2 * cells, dst = src + 1;
        Dinic net(dst + 1);
        set<int> rows, cols;
        for (int i = 0; i < n; ++i)
            for (int j = 0; j < m; ++j) {
                if (s[i][j] != 'o') continue;
                int l = j, u = i;
                while (l > 0 && s[i][l - 1] != '#') --l;
                while (u > 0 && s[u - 1][j] != '#') --u;
                int a = i * m + l, b = cells + u * m + j;
                rows.insert(a);
                cols.insert(b);
                net.link(a, b, 1);
            }
        for (int a : rows) net.link(src, a, 1);
        for (int b : cols) net.link(b, dst, 1);
        cout << "Case :" << tt << "\n" << net.run(src, dst) << "\n";
    }
}
