#include <iostream>
#include <string>
#include <cstdlib>

using namespace std;

const int DR[] = { -1, 0, 1, 0 };
const int DC[] = { 0, 1, 0, -1 };

string grid[6];
int rows, cols, doorRow, doorCol;

// Returns true if the door is reached when the clock runs out.
bool explore(int row, int col, int clockLeft, long long visited)
{
    if (grid[row][col] == 'D') {
        return clockLeft == 0;
    }
    int need = abs(row - doorRow) + abs(col - doorCol);
    if (need > clockLeft || need % 2 != clockLeft % 2) {
        return false;
    }
    visited |= 1 << (row * cols + col);
    for (int d = 0; d < 4; d++) {
        int r = row + DR[d];
        int c = col + DC[d];
        if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == 'X') {
            continue;
        }
        if (!((visited >> (r * cols + c)) & 1) && explore(r, c, clockLeft - 1, visited)) {
            return true;
        }
    }
    return false;
}

int main()
{
    int seconds;
    while (cin >> rows >> cols >> seconds && seconds > 0) {
        int startRow = 0, startCol = 0, usable = 0;
        for (int r = 0; r < rows; r++) {
            cin >> grid[r];
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] == 'S') { startRow = r; startCol = c; }
                if (grid[r][c] == 'D') { doorRow = r; doorCol = c; }
                if (grid[r][c] != 'X') { usable++; }
            }
        }
        bool saved = usable > seconds && explore(startRow, startCol, seconds, 0);
        cout << (saved ? "YES" : "NO") << endl;
    }
    return 0;
}
