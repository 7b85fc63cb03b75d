#include "serve/meter.h"

#define METER_KEY "jackdaw-meter"

enum { BURST_BYTES = 1 << 16 };

// Each direction is a filter stream that can be polled, and passes all but the counting on.
typedef struct {
    GFilterInputStream parent;
    Meter *meter;
} MeteredInput;

typedef struct {
    GFilterOutputStream parent;
    Meter *meter;
} MeteredOutput;

static GPollableInputStream *source_of(GPollableInputStream *input) {
    return G_POLLABLE_INPUT_STREAM(G_FILTER_INPUT_STREAM(input)->base_stream);
}

static GPollableOutputStream *sink_of(GPollableOutputStream *output) {
    return G_POLLABLE_OUTPUT_STREAM(G_FILTER_OUTPUT_STREAM(output)->base_stream);
}

// Takes over the source, which calls back with the wrong stream.
static GSource *source_for(void *stream, GSource *base_source) {
    g_autoptr(GSource) base = base_source;
    return g_pollable_source_new_full(stream, base, NULL);
}

static gboolean input_is_readable(GPollableInputStream *input) {
    return g_pollable_input_stream_is_readable(source_of(input));
}

static GSource *input_create_source(GPollableInputStream *input, GCancellable *cancellable) {
    return source_for(input, g_pollable_input_stream_create_source(source_of(input), cancellable));
}

// libsoup reads until it would block, and only then looks for messages, so it is made to pause.
static gssize input_read(GPollableInputStream *input, void *bytes, gsize size, GError **error) {
    Meter *meter = ((MeteredInput *)input)->meter;
    if (meter->is_websocket && meter->read_in_a_row >= BURST_BYTES) {
        meter->read_in_a_row = 0;
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK, "a pause");
        return -1;
    }
    if (meter->is_websocket && meter->read > MAX_MESSAGE_BYTES + 2 * BURST_BYTES) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE, "it is too long");
        return -1;
    }
    gssize count =
        g_pollable_input_stream_read_nonblocking(source_of(input), bytes, size, NULL, error);
    meter->read += (size_t)MAX(count, 0);
    meter->read_in_a_row = count > 0 ? meter->read_in_a_row + (size_t)count : 0;
    return count;
}

static gboolean output_is_writable(GPollableOutputStream *output) {
    return g_pollable_output_stream_is_writable(sink_of(output));
}

static GSource *output_create_source(GPollableOutputStream *output, GCancellable *cancellable) {
    return source_for(output, g_pollable_output_stream_create_source(sink_of(output), cancellable));
}

static gssize output_write(GPollableOutputStream *output, const void *bytes, gsize size,
                           GError **error) {
    Meter *meter = ((MeteredOutput *)output)->meter;
    gssize count =
        g_pollable_output_stream_write_nonblocking(sink_of(output), bytes, size, NULL, error);
    meter->unsent_bytes -= MIN((size_t)MAX(count, 0), meter->unsent_bytes);
    if (meter->unsent_bytes == 0)
        meter->unsent_messages = 0;
    return count;
}

static void init_pollable_input(void *table, void *unused) {
    (void)unused;
    GPollableInputStreamInterface *pollable = table;
    pollable->is_readable = input_is_readable;
    pollable->create_source = input_create_source;
    pollable->read_nonblocking = input_read;
}

static void init_pollable_output(void *table, void *unused) {
    (void)unused;
    GPollableOutputStreamInterface *pollable = table;
    pollable->is_writable = output_is_writable;
    pollable->create_source = output_create_source;
    pollable->write_nonblocking = output_write;
}

static GType pollable_type(const char *name, GType parent, GType pollable, GInterfaceInitFunc init,
                           guint size) {
    GType type = g_type_from_name(name);
    if (type)
        return type;
    GTypeQuery base;
    g_type_query(parent, &base);
    type = g_type_register_static_simple(parent, name, base.class_size, NULL, size, NULL, 0);
    g_type_add_interface_static(type, pollable, &(GInterfaceInfo){.interface_init = init});
    return type;
}

static GType metered_input_type(void) {
    return pollable_type("MeteredInput", G_TYPE_FILTER_INPUT_STREAM, G_TYPE_POLLABLE_INPUT_STREAM,
                         init_pollable_input, sizeof(MeteredInput));
}

static GType metered_output_type(void) {
    return pollable_type("MeteredOutput", G_TYPE_FILTER_OUTPUT_STREAM,
                         G_TYPE_POLLABLE_OUTPUT_STREAM, init_pollable_output,
                         sizeof(MeteredOutput));
}

static void meter_free(void *meter) {
    g_object_unref(((Meter *)meter)->connection);
    g_free(meter);
}

// It must be a socket connection still, or libsoup will not shut its sending side when it closes.
GSocketConnection *meter_wrap(GSocketConnection *connection) {
    GIOStream *base = G_IO_STREAM(connection);
    g_autoptr(GInputStream) input =
        g_object_new(metered_input_type(), "base-stream", g_io_stream_get_input_stream(base), NULL);
    g_autoptr(GOutputStream) output = g_object_new(metered_output_type(), "base-stream",
                                                   g_io_stream_get_output_stream(base), NULL);
    g_autoptr(GIOStream) both = g_simple_io_stream_new(input, output);
    GSocketConnection *metered =
        g_tcp_wrapper_connection_new(both, g_socket_connection_get_socket(connection));
    Meter *meter = g_new(Meter, 1);
    *meter = (Meter){.connection = g_object_ref(connection)};
    ((MeteredInput *)input)->meter = ((MeteredOutput *)output)->meter = meter;
    g_object_set_data_full(G_OBJECT(metered), METER_KEY, meter, meter_free);
    return metered;
}

Meter *meter_of(GSocketConnection *metered) {
    return g_object_get_data(G_OBJECT(metered), METER_KEY);
}

void meter_note_message(Meter *meter) {
    meter->read = 0;
}

static size_t frame_header_bytes(size_t payload) {
    return payload < 126 ? 2 : payload <= G_MAXUINT16 ? 4 : 10;
}

bool meter_admit_reply(Meter *meter, size_t size) {
    if (meter->unsent_bytes > (size_t)MAX_UNSENT_MB << 20 ||
        meter->unsent_messages == MAX_UNSENT_MESSAGES)
        return false;
    meter->unsent_bytes += frame_header_bytes(size) + size;
    meter->unsent_messages++;
    return true;
}
