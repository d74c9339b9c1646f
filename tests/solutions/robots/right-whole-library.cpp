#include <bits/stdc++.h>
using namespace std;

int main() {
    mt19937 rng(__gcd(12, 18));
    int maps;
    cin >> maps;
    for (int k = 1; k <= maps; k++) {
        int n, m;
        cin >> n >> m;
        vector<vector<int>> to{{}};
        vector<int> top(m);
        int columns = 0;
        for (int i = 0; i < n; i++) {
            string row;
            cin >> row;
            to.push_back({});
            for (int j = 0; j < m; j++) {
                if (row[j] == '#') to.push_back({});
                if (row[j] == '#' || i == 0) top[j] = columns++;
                if (row[j] == 'o') to.back().push_back(top[j]);
            }
        }
        shuffle(to.begin(), to.end(), rng);
        vector<int> mate(columns, -1), seen(columns, -1);
        function<bool(int, int)> grow = [&](int u, int round) {
            for (int v : to[u])
                if (exchange(seen[v], round) != round && (mate[v] < 0 || grow(mate[v], round)))
                    return mate[v] = u, true;
            return false;
        };
        int robots = 0;
        for (int u = 0; u < (int)to.size(); u++) robots += grow(u, u);
        cout << "Case :" << k << "\n" << robots << "\n";
    }
}
