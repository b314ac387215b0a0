#include <stdio.h>
#define ROWS 16
#define COLS 10
void init(char b[][COLS]){int i,j;for(i=0;i<ROWS;i++)for(j=0;j<COLS;j++)b[i][j]='.';}
void show(char b[][COLS]){
    int i,j;
    for(i=0;i<ROWS;i++){
        for(j=0;j<COLS-1;j++) printf("%c ",b[i][j]);
        printf("%c\n",b[i][COLS-1]);
    }
}
void drop(char b[][COLS],int c){
    int r=0;
    while(r<ROWS && b[r][c]=='.' && b[r][c+1]=='.') r++;
    b[r-1][c]=b[r-1][c+1]=b[r-2][c]=b[r-2][c+1]='O';
}
int removeRows(char b[][COLS]){
    int i,j,k,n=0,full;
    for(i=0;i<ROWS;i++){
        full=1;
        for(j=0;j<COLS;j++) if(b[i][j]=='.') full=0;
        if(full){
            for(k=i;k>0;k--) for(j=0;j<COLS;j++) b[k][j]=b[k-1][j];
            for(j=0;j<COLS;j++) b[0][j]='.';
            n++;
        }
    }
    return n;
}
void gravity(char b[][COLS]){
    int i,j,cnt;
    for(j=0;j<COLS;j++){
        cnt=0;
        for(i=0;i<ROWS;i++) if(b[i][j]=='O'){cnt++;b[i][j]='.';}
        for(i=0;i<cnt;i++) b[ROWS-1-i][j]='O';
    }
}
int main(void){
    char board[ROWS][COLS];
    int col,cleared;
    FILE *fp=fopen("squares1.txt","r");
    init(board);
    while(fscanf(fp,"%d",&col)==1){
        drop(board,col);
        cleared=removeRows(board);
        if(cleared>0){gravity(board);cleared+=removeRows(board);}
        show(board);
        printf("Square at column %d, rows cleared: %d\n\n",col,cleared);
    }
    fclose(fp);
    return 0;
}
