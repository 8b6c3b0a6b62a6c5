// Preloaded into the bot, this stands in for its disk. `disk.rs` says how it is used.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;

// Gives the name of a file that is directly in the watched folder, or else NULL.
static const char *watched_name(const char *path) {
    const char *folder = getenv("DISK_FOLDER"), *slash = strrchr(path, '/');
    size_t length = folder ? strlen(folder) : 0;
    return folder && slash == path + length && !strncmp(path, folder, length) ? slash + 1 : NULL;
}

static char *kept_path(char *path, const char *kind, const char *name) {
    snprintf(path, PATH_MAX, "%s/%s/%s", getenv("DISK_KEPT"), kind, name);
    return path;
}

// Keeps a file's bytes. It reads through the bot's own descriptor, since closing another would
// drop SQLite's locks.
static void keep_bytes(int fd, const char *name) {
    static char bytes[1 << 16];
    char unfinished[PATH_MAX], kept[PATH_MAX];
    int copy = creat(kept_path(unfinished, ".", "unfinished"), 0600);
    ssize_t count;
    for (off_t at = 0; (count = pread(fd, bytes, sizeof bytes, at)) > 0; at += count) {
        if (write(copy, bytes, count) != count) abort();
    }
    if (count < 0 || close(copy) || rename(unfinished, kept_path(kept, "bytes", name))) abort();
}

// A new file survives only once its folder has been synced too.
static void keep_names(const char *folder) {
    char kept[PATH_MAX];
    DIR *entries = opendir(folder);
    for (struct dirent *entry; (entry = readdir(entries));) {
        if (entry->d_type == DT_REG) close(creat(kept_path(kept, "names", entry->d_name), 0600));
    }
    closedir(entries);
}

int fsync(int fd) {
    struct stat file;
    char link[32], path[PATH_MAX] = {0};
    const char *delay = getenv("DISK_SYNC_MS"), *folder = getenv("DISK_FOLDER");
    if (delay) usleep(1000 * atoi(delay));
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    if (!folder || readlink(link, path, PATH_MAX - 1) < 0) return 0;
    pthread_mutex_lock(&turn);
    if (!strcmp(path, folder)) keep_names(folder);
    if (watched_name(path) && !fstat(fd, &file) && S_ISREG(file.st_mode)) keep_bytes(fd, watched_name(path));
    pthread_mutex_unlock(&turn);
    return 0;
}

int fdatasync(int fd) { return fsync(fd); }

// A deletion reaches the disk at once, which is the worst that it can do.
int unlink(const char *path) {
    int (*real)(const char *) = dlsym(RTLD_NEXT, "unlink");
    char kept[PATH_MAX];
    if (watched_name(path)) {
        real(kept_path(kept, "names", watched_name(path)));
        real(kept_path(kept, "bytes", watched_name(path)));
    }
    return real(path);
}
