#include <bits/stdc++.h>
using namespace std;
using u64 = unsigned long long;

int main() {
    ios::sync_with_stdio(false);
    for (int h, w, t; cin >> h >> w >> t && h;) {
        u64 open = 0;
        int s = 0, d = 0, dots = 0;
        for (int i = 0; i < h; i++) {
            string row;
            cin >> row;
            dots += count(row.begin(), row.end(), '.');
            for (int j = 0; j < w; j++) {
                int p = (i + 1) * 8 + j + 1;
                if (row[j] == 'S') s = p;
                else if (row[j] != 'X') open |= 1ULL << p;
                if (row[j] == 'D') d = p;
            }
        }
        function<bool(int, u64, int)> f = [&](int p, u64 rest, int k) {
            if (p == d) return k == 0;
            int slack = k - abs(p / 8 - d / 8) - abs(p % 8 - d % 8);
            if (slack < 0 || slack % 2) return false;
            for (int q : {p - 8, p - 1, p + 1, p + 8})
                if ((rest >> q & 1) && f(q, rest ^ (1ULL << q), k - 1)) return true;
            return false;
        };
        cout << (dots >= t && f(s, open, t) ? "YES\n" : "NO\n");
    }
}
