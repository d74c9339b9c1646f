#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Spot { int h, v, rivals; };

int main()
{
    int games;
    cin >> games;
    for (int game = 1; game <= games; game++) {
        int n, m;
        cin >> n >> m;
        vector<Spot> spots;
        vector<int> inH(3000), inV(3000), colBlock(m);
        int h = 0, v = 0;
        for (auto &b : colBlock) b = v++;
        for (int i = 0; i < n; i++, h++) {
            string line;
            cin >> line;
            for (int j = 0; j < m; j++) {
                if (line[j] == '#') { h++; colBlock[j] = v++; }
                if (line[j] == 'o') { spots.push_back({h, colBlock[j], 0}); inH[h]++; inV[colBlock[j]]++; }
            }
        }
        for (auto &s : spots) s.rivals = inH[s.h] + inV[s.v];
        stable_sort(spots.begin(), spots.end(), [](const Spot &a, const Spot &b) { return a.rivals < b.rivals; });
        vector<bool> busyH(3000), busyV(3000);
        int placed = 0;
        for (auto &s : spots)
            if (!busyH[s.h] && !busyV[s.v]) { busyH[s.h] = busyV[s.v] = true; placed++; }
        cout << "Case :" << game << "\n" << placed << "\n";
    }
}
