/* The least that a terminal game can do: answer each key with a 12x12 frame. */
#include <string.h>
#include <termios.h>
#include <unistd.h>

int main(void) {
    struct termios found, raw;
    tcgetattr(0, &found);
    raw = found;
    cfmakeraw(&raw);
    tcsetattr(0, TCSANOW, &raw);

    char frame[256] = "\033[H", key;
    for (int row = 0; row < 12; row++)
        strcat(frame, row % 11 ? "*          *\r\n" : "************\r\n");
    while (write(1, frame, strlen(frame)) > 0 && read(0, &key, 1) == 1 && key != 'q')
        ;
    return tcsetattr(0, TCSANOW, &found);
}
