package cairn.support.cache;

import cairn.support.io.Folders;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.apache.commons.io.IOUtils;

/** Files packed into one, with a checksum over all of it. A zip's checksums cover neither names nor a lost end. */
final class CacheEntry {
    private static final int BUFFER = 1 << 17;

    private CacheEntry() {}

    static void pack(byte[] key, Map<String, Path> files, OutputStream target) throws IOException {
        CRC32 checksum = new CRC32();
        DataOutputStream out = new DataOutputStream(new CheckedOutputStream(target, checksum));
        byte[] buffer = new byte[BUFFER];
        out.writeInt(key.length);
        out.write(key);
        out.writeInt(files.size());
        for (Map.Entry<String, Path> file : files.entrySet()) {
            out.writeUTF(file.getKey());
            out.writeBoolean(Files.isExecutable(file.getValue()));
            out.writeLong(Files.size(file.getValue()));
            try (InputStream in = Files.newInputStream(file.getValue())) {
                IOUtils.copyLarge(in, out, buffer);
            }
        }
        out.writeLong(checksum.getValue());
    }

    /** Fails if the entry is damaged, perhaps after writing some files. */
    static void unpack(byte[] key, InputStream source, Path folder) throws IOException {
        CRC32 checksum = new CRC32();
        DataInputStream in = new DataInputStream(new CheckedInputStream(new BufferedInputStream(source), checksum));
        byte[] buffer = new byte[BUFFER];
        require(in.readInt() == key.length && Arrays.equals(in.readNBytes(key.length), key));
        for (int left = in.readInt(); left > 0; left--) {
            Path file = Folders.resolve(folder, in.readUTF());
            boolean executable = in.readBoolean();
            long size = in.readLong();
            try (OutputStream out = Folders.open(file)) {
                require(IOUtils.copyLarge(in, out, 0, size, buffer) == size);
            }
            require(!executable || file.toFile().setExecutable(true));
        }
        long expected = checksum.getValue();
        require(in.readLong() == expected);
    }

    private static void require(boolean sound) throws IOException {
        if (!sound) {
            throw new IOException("the entry is damaged");
        }
    }
}
