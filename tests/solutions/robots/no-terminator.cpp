#include <stdio.h>
#include <string.h>
#include <list>
using namespace std;

char szMap[50][50];
int nMatch[3000];
bool bUsed[3000];
list<int> lstAdj[3000];

bool Augment( int u )
{
	for ( list<int>::iterator it = lstAdj[u].begin(); it != lstAdj[u].end(); ++it )
	{
		if ( bUsed[*it] ) continue;
		bUsed[*it] = true;
		if ( nMatch[*it] < 0 || Augment( nMatch[*it] ) )
		{
			nMatch[*it] = u;
			return true;
		}
	}
	return false;
}

int main()
{
	int nCase, nRow, nCol, i, j;
	scanf( "%d", &nCase );
	for ( int k = 1; k <= nCase; k++ )
	{
		scanf( "%d %d", &nRow, &nCol );
		for ( i = 0; i < nRow; i++ ) scanf( "%s", szMap[i] );
		for ( i = 0; i < 3000; i++ ) { lstAdj[i].clear(); nMatch[i] = -1; }
		for ( i = 0; i < nRow; i++ )
		{
			int nLen = strlen( szMap[i] ), nLeft = 0;
			for ( j = 0; j < nLen; j++ )
			{
				if ( szMap[i][j] == '#' ) nLeft = j + 1;
				if ( szMap[i][j] != 'o' ) continue;
				int nTop = i;
				while ( nTop > 0 && szMap[nTop - 1][j] != '#' ) nTop--;
				lstAdj[i * nCol + nLeft].push_back( nTop * nCol + j );
			}
		}
		int nAns = 0;
		for ( i = 0; i < nRow * nCol; i++ )
		{
			memset( bUsed, 0, sizeof( bUsed ) );
			if ( Augment( i ) ) nAns++;
		}
		printf( "Case :%d\n%d\n", k, nAns );
	}
	return 0;
}
