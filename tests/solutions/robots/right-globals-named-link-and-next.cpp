#include <iostream>
using namespace std;
int first[2700], next[2700], data[2700], size;
int link[2700], index[55], hash[2700], visit;

bool cross(int k) {
    for (int p = first[k]; p; p = next[p])
        if (hash[data[p]] != visit) {
            hash[data[p]] = visit;
            if (!link[data[p]] || cross(link[data[p]])) { link[data[p]] = k; return 1; }
        }
    return 0;
}

int main() {
    int t, n, m, i, j;
    char s[64];
    scanf("%d", &t);
    for (int ca = 1; ca <= t; ca++) {
        scanf("%d%d", &n, &m);
        memset(first, 0, sizeof(first));
        memset(link, 0, sizeof(link));
        int r = 0, c = 0, ans = 0;
        size = 0;
        for (j = 0; j < m; j++) index[j] = ++c;
        for (i = 0; i < n; i++) {
            scanf("%s", s);
            for (r++, j = 0; j < m; j++)
                if (s[j] == '#') r++, index[j] = ++c;
                else if (s[j] == 'o') { size++; data[size] = index[j]; next[size] = first[r]; first[r] = size; }
        }
        for (i = 1; i <= r; i++) { visit++; ans += cross(i); }
        printf("Case :%d\n%d\n", ca, ans);
    }
    return 0;
}
