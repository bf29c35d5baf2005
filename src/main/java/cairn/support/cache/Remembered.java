package cairn.support.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;

/** Records in the {@link Cache}. Each {@link Path} in one stands for its file, which is kept with it.
 *
 * @param context stands for what all of them depend on, besides their keys
 * @param afresh whether the earlier ones are to be replaced rather than used
 */
public record Remembered(String context, boolean afresh) {
    private static final String RECORD = "record.json";

    /** The record under a key, with its files in an empty folder. */
    public <T> Optional<T> restore(String key, Class<T> type, Path folder) {
        if (afresh || !Uncheck.apply(Cache.user()::restore, context + key, folder)) {
            return Optional.empty();
        }
        JsonDeserializer<Path> files = (name, any, unused) -> folder.resolve(name.getAsString());
        return Optional.of(
                json(files).fromJson(DataFile.of(folder.resolve(RECORD)).text(), type));
    }

    /** The record of some work, which is done only if none is kept. The record holds no file. */
    public <T extends Record> T recall(
            Optional<String> key, Class<T> type, Supplier<T> work, Predicate<T> worthKeeping) {
        try (TempDir temp = new TempDir()) {
            return key.flatMap(known -> restore(known, type, temp.folder())).orElseGet(() -> {
                T fresh = work.get();
                key.filter(any -> worthKeeping.test(fresh)).ifPresent(known -> keep(known, fresh));
                return fresh;
            });
        }
    }

    public void keep(String key, Record value) {
        Map<Path, String> names = new HashMap<>();
        JsonSerializer<Path> files = (file, any, unused) ->
                new JsonPrimitive(names.computeIfAbsent(file, fresh -> Integer.toString(names.size())));
        byte[] text = json(files).toJson(value).getBytes(UTF_8);
        try (TempDir temp = new TempDir()) {
            names.put(temp.write("", text), RECORD);
            Cache.user()
                    .keep(context + key, names.keySet().stream().collect(Collectors.toMap(names::get, file -> file)));
        }
    }

    private static Gson json(Object files) {
        return new GsonBuilder().registerTypeHierarchyAdapter(Path.class, files).create();
    }
}
