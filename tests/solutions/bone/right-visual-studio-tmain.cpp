// ConsoleApplication1.cpp : Defines the entry point for the console application.
//
#include <stdio.h>
#include <stdlib.h>
#include <tchar.h>
#include <windows.h>
#pragma warning(disable:4996)
#pragma comment(linker, "/STACK:16777216")

CHAR g_szMaze[8][16];
int g_nRows, g_nCols;
POINT g_ptDoor;

BOOL Search(int x, int y, int nLeft, unsigned __int64 uSeen)
{
	if (x < 0 || y < 0 || x >= g_nCols || y >= g_nRows || g_szMaze[y][x] == 'X')
		return FALSE;
	unsigned __int64 uBit = (unsigned __int64)1 << (y * 6 + x);
	if (uSeen & uBit)
		return FALSE;
	int nDist = abs(x - (int)g_ptDoor.x) + abs(y - (int)g_ptDoor.y);
	if (nDist == 0)
		return nLeft == 0;
	if (nDist > nLeft || (nLeft - nDist) % 2 != 0)
		return FALSE;
	uSeen |= uBit;
	return Search(x + 1, y, nLeft - 1, uSeen) || Search(x, y + 1, nLeft - 1, uSeen)
		|| Search(x - 1, y, nLeft - 1, uSeen) || Search(x, y - 1, nLeft - 1, uSeen);
}

int _tmain(int argc, _TCHAR* argv[])
{
	int nTime;
	while (scanf_s("%d%d%d", &g_nRows, &g_nCols, &nTime) == 3 && g_nRows != 0)
	{
		POINT ptDog = { 0, 0 };
		int nOpen = 0;
		ZeroMemory(g_szMaze, sizeof(g_szMaze));
		for (int y = 0; y < g_nRows; y++)
		{
			scanf_s("%s", g_szMaze[y], (unsigned)_countof(g_szMaze[y]));
			for (int x = 0; x < g_nCols; x++)
			{
				if (g_szMaze[y][x] == 'S') { ptDog.x = x; ptDog.y = y; }
				if (g_szMaze[y][x] == 'D') { g_ptDoor.x = x; g_ptDoor.y = y; }
				if (g_szMaze[y][x] != 'X') nOpen++;
			}
		}
		printf_s("%s\n", nOpen > nTime && Search(ptDog.x, ptDog.y, nTime, 0) ? "YES" : "NO");
	}
	return 0;
}
