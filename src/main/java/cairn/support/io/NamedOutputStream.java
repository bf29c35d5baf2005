package cairn.support.io;

import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.output.ProxyOutputStream;

/** An output stream whose errors name its file, so that they are not mistaken for errors of the file being read. */
public final class NamedOutputStream extends ProxyOutputStream {
    private final Object name;

    public NamedOutputStream(OutputStream out, Object name) {
        super(out);
        this.name = name;
    }

    @Override
    protected void handleIOException(IOException e) {
        throw UsageException.of("write", name, e);
    }
}
