from collections import deque
n,m=map(int,input().split())
a=[input().strip() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if a[i][j]=='R': rx,ry=i,j
        if a[i][j]=='B': bx,by=i,j
def go(x,y,dx,dy):
    c=0
    while a[x+dx][y+dy]!='#' and a[x][y]!='O':
        x+=dx;y+=dy;c+=1
    return x,y,c
q=deque([(rx,ry,bx,by,1)])
v={(rx,ry,bx,by)}
while q:
    rx,ry,bx,by,t=q.popleft()
    if t>10: break
    for dx,dy in (0,1),(1,0),(0,-1),(-1,0):
        p,r,c1=go(rx,ry,dx,dy)
        s,u,c2=go(bx,by,dx,dy)
        if a[s][u]=='O': continue
        if a[p][r]=='O':
            print(t);exit()
        if (p,r)==(s,u):
            if c1>c2: p-=dx;r-=dy
            else: s-=dx;u-=dy
        if (p,r,s,u) not in v:
            v.add((p,r,s,u))
            q.append((p,r,s,u,t+1))
print(-1)
