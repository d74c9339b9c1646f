#!/usr/bin/env python3
# -*- coding: utf-8 -*-
import os


class 逃脱(Exception):
	pass


def 搜索(位, 空, 剩):
	if (位, 空, 剩) in 记录: return
	记录.add((位, 空, 剩))
	片, 步, 到 = 位, 0, 0
	while True:
		边 = 片 << 1 | 片 >> 1 | 片 << 7 | 片 >> 7
		步 += 1
		if not 到 and 边 & 门: 到 = 步
		if not 边 & 空 & ~片: break
		片 |= 边 & 空
	if not 到 or 到 > 剩 or (剩 - 到) % 2: return
	if 到 == 剩: raise 逃脱
	片 ^= 位
	同 = 黑 if 位 & 黑 else ~黑
	if bin(片 & ~同).count('1') < 剩 // 2 or bin(片 & 同).count('1') < (剩 - 1) // 2: return
	for 下 in 位 << 1, 位 >> 1, 位 << 7, 位 >> 7:
		下 & 片 and 搜索(下, 片 ^ 下, 剩 - 1)


黑 = int('01' * 25, 2)
词 = b''.join(iter(lambda: os.read(0, 65536), b'')).decode().split()[::-1]
for n in iter(词.pop, '0'):
	_, t = 词.pop(), int(词.pop())
	图 = ''.join(词.pop().ljust(7, 'X') for _ in range(int(n)))
	门, 记录 = 1 << 图.index('D'), set()
	try: 搜索(1 << 图.index('S'), sum(1 << i for i, c in enumerate(图) if c == '.'), t)
	except 逃脱: print('YES')
	else: print('NO')
raise SystemExit
