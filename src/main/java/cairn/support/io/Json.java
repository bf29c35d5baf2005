package cairn.support.io;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import org.jspecify.annotations.Nullable;

/** The one way in which cairn reads and writes JSON. */
public final class Json {
    private static final Gson GSON = new GsonBuilder()
            .setPrettyPrinting()
            .serializeNulls()
            .disableHtmlEscaping()
            .create();

    private Json() {}

    /** Serializes records, maps and lists, with a final newline. */
    public static String write(Object value) {
        return GSON.toJson(value) + "\n";
    }

    public static <T> @Nullable T read(String text, Class<T> type) {
        return GSON.fromJson(text, type);
    }
}
