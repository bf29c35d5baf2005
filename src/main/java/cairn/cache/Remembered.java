package cairn.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.io.DataFile;
import cairn.io.Scratch;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;

/** Records in the {@link Cache}. Each {@link Path} in one stands for its file, which is kept with it. */
public final class Remembered {
    private static final String RECORD = "record.json";

    private Remembered() {}

    /** The record under a key, with its files in the scratch folder. */
    public static <T> Optional<T> restore(String key, Class<T> type, Scratch scratch) {
        Path folder = scratch.newFolder();
        if (!Uncheck.apply(Cache.user()::restore, key, folder)) {
            return Optional.empty();
        }
        JsonDeserializer<Path> files = (name, any, context) -> folder.resolve(name.getAsString());
        return Optional.of(
                json(files).fromJson(DataFile.of(folder.resolve(RECORD)).text(), type));
    }

    public static void keep(String key, Record value) {
        Map<Path, String> names = new HashMap<>();
        JsonSerializer<Path> files = (file, any, context) ->
                new JsonPrimitive(names.computeIfAbsent(file, fresh -> Integer.toString(names.size())));
        byte[] text = json(files).toJson(value).getBytes(UTF_8);
        try (Scratch scratch = new Scratch()) {
            names.put(scratch.write("", text), RECORD);
            Cache.user().keep(key, names.keySet().stream().collect(Collectors.toMap(names::get, file -> file)));
        }
    }

    private static Gson json(Object files) {
        return new GsonBuilder().registerTypeHierarchyAdapter(Path.class, files).create();
    }
}
