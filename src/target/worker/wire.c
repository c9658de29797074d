#include "target/worker/wire.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

typedef struct {
  int32_t code;
  uint32_t first_length, second_length;
} Header;

typedef union {
  struct cmsghdr header;
  char space[CMSG_SPACE(sizeof(int))];
} Attachment;

// One system call as a rule, so that the reader wakes once.
static bool send_parts(int socket, struct iovec *parts, size_t count) {
  struct msghdr rest = {.msg_iov = parts, .msg_iovlen = count};
  while (rest.msg_iovlen) {
    ssize_t sent = TEMP_FAILURE_RETRY(sendmsg(socket, &rest, MSG_NOSIGNAL));
    if (sent < 0)
      return false;
    for (; rest.msg_iovlen && (size_t)sent >= rest.msg_iov->iov_len; rest.msg_iovlen--)
      sent -= (ssize_t)rest.msg_iov++->iov_len;
    if (rest.msg_iovlen)
      *rest.msg_iov =
          (struct iovec){(char *)rest.msg_iov->iov_base + sent, rest.msg_iov->iov_len - sent};
  }
  return true;
}

static bool receive_exactly(int socket, void *data, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t got = TEMP_FAILURE_RETRY(read(socket, (char *)data + done, size - done));
    if (got <= 0)
      return false;
    done += (size_t)got;
  }
  return true;
}

bool wire_send(int socket, Message message) {
  // Each text goes with its NUL, so that the reader can use both in place.
  Header header = {message.code, strlen(message.first) + 1, strlen(message.second) + 1};
  struct iovec parts[] = {{&header, sizeof header},
                          {(char *)message.first, header.first_length},
                          {(char *)message.second, header.second_length}};
  return send_parts(socket, parts, COUNT_OF(parts));
}

bool wire_receive(int socket, Arena *arena, Message *message) {
  Header header;
  if (!receive_exactly(socket, &header, sizeof header) || header.first_length > WIRE_MAX_TEXT ||
      header.second_length > WIRE_MAX_TEXT)
    return false;
  size_t size = header.first_length + header.second_length;
  char *texts = arena_alloc(arena, size + 1);
  *message = (Message){header.code, texts, texts + header.first_length};
  return receive_exactly(socket, texts, size);
}

bool wire_send_number(int socket, int number) {
  return send_parts(socket, &(struct iovec){&number, sizeof number}, 1);
}

bool wire_receive_number(int socket, int *number) {
  return receive_exactly(socket, number, sizeof *number);
}

static struct msghdr envelope(struct iovec *byte, Attachment *attachment) {
  return (struct msghdr){.msg_iov = byte,
                         .msg_iovlen = 1,
                         .msg_control = attachment,
                         .msg_controllen = sizeof *attachment};
}

bool wire_send_channel(int socket, int channel) {
  Attachment attachment = {.space = {0}};
  attachment.header = (struct cmsghdr){
      .cmsg_len = CMSG_LEN(sizeof channel), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
  memcpy(CMSG_DATA(&attachment.header), &channel, sizeof channel);
  struct iovec byte = {&(char){0}, 1};
  struct msghdr message = envelope(&byte, &attachment);
  return TEMP_FAILURE_RETRY(sendmsg(socket, &message, MSG_NOSIGNAL)) == 1;
}

bool wire_receive_channel(int socket, int *channel) {
  Attachment attachment = {.space = {0}};
  struct iovec byte = {&(char){0}, 1};
  struct msghdr message = envelope(&byte, &attachment);
  if (TEMP_FAILURE_RETRY(recvmsg(socket, &message, MSG_CMSG_CLOEXEC)) != 1 ||
      attachment.header.cmsg_type != SCM_RIGHTS)
    return false;
  memcpy(channel, CMSG_DATA(&attachment.header), sizeof *channel);
  return true;
}

bool wire_send_run(int socket, const Run *run) {
  for (int i = 0; i < STREAM_COUNT; i++)
    if (!wire_send_channel(socket, run->streams[i]))
      return false;
  return wire_send_number(socket, run->cpu_seconds) &&
         wire_send_number(socket, run->may_exit_early);
}

bool wire_receive_run(int socket, Run *run) {
  for (int i = 0; i < STREAM_COUNT; i++)
    if (!wire_receive_channel(socket, &run->streams[i]))
      return false;
  return wire_receive_number(socket, &run->cpu_seconds) &&
         wire_receive_number(socket, &run->may_exit_early);
}
