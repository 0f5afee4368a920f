#include "redaction/redactor.hpp"

#include <gmock/gmock.h>

#include <random>

// Composed lines, in the forms that the programs named beside them print.
namespace rca {
namespace {

using Random = std::mt19937;

template <typename List>
const auto& one_of(const List& list, Random& random) {
  return list[random() % std::size(list)];
}

std::string cleaned_lines(std::string_view text, const std::string& prefix = "") {
  Strings lines;
  for (const std::string_view line : split(text, '\n')) {
    lines.push_back(replace_all(prefix, "#", std::to_string(lines.size() * 7)).append(line));
  }
  Redactor().clean_lines(lines);
  return join(lines, "\n");
}

std::string as_json_string(std::string_view text) {
  return '"' + replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"") + '"';
}

/// Both halves hold the mark, so that hiding only a part of the value shows.
std::string planted_value(std::string_view middle, Random& random) {
  const auto half = [&] {
    std::string text;
    for (std::size_t count = random() % 6; count > 0; --count) {
      text += one_of(std::string_view("abcxyzABCXYZ0123456789"), random);
    }
    return text + "q7Z4k";
  };
  const std::string first = half();
  return first + std::string(middle) + half();
}

const Strings k_planted_names = {"password",      "DB_PASSWORD", "HF_TOKEN",    "api_key",         "apiKey",
                                 "client_secret", "x-api-key",   "accessToken", "sasl.password",   "PGPASSWORD",
                                 "AccountKey",    "SMTP_PASS",   "API_KEY_2",   "secretAccessKey", "passphrase"};
const Strings k_bare_middles = {"",  "-", "_", ".", "/", "+", "@", "!", "#",
                                "%", "&", "$", "*", "~", "^", "(", ")", "?"};
const Strings k_quoted_middles = {" ", ", ", ";", "=", ": ", "}", "]", "\\\\", "\\u0026", "<", "|"};
const Strings k_line_prefixes = {"",   "(APIServer pid=1) ", "2026-06-01T02:00:0#.1Z ", "[pod/web/main] ",
                                 "+ ", "[rank0]: "};

// NAME and VALUE are replaced, and "kept" has to survive.
const Strings k_bare_syntaxes = {
    "NAME=VALUE",                  // env
    "+ export NAME=VALUE kept=1",  // set -x
    "kubectl create secret generic hf-token --from-literal=NAME=VALUE -n kept",
    "helm install --set auth.NAME=VALUE,kept=1",
    "serve --NAME VALUE --kept",
    "serve --hf-token --NAME=VALUE --kept",
    "  NAME: VALUE\n  kept: 1",       // YAML
    "      NAME:  VALUE",             // describe
    "> NAME: VALUE",                  // curl -v
    "NAME = VALUE",                   // INI
    "{Host:kept NAME:VALUE Port:1}",  // Go's %+v
    "map[NAME:VALUE other:kept]",
    "EnvVar{Name:NAME,Value:VALUE,ValueFrom:kept,}",
    "Config(user=u, NAME=VALUE, host=kept)",  // Java
    "<NAME>VALUE</NAME><kept/>",
    "<name>NAME</name><value>VALUE</value><kept/>",
    "Server=db;NAME=VALUE;Database=kept",  // ODBC, Azure
    "host=db NAME=VALUE dbname=kept",      // libpq
    "cache:6379,NAME=VALUE,kept=True",     // Redis
    "- name: NAME\n  value: VALUE\n- name: kept",
    "- name: NAME\n  value: |\n    VALUE\n    VALUE\n- name: kept",
    "  NAME: >-\n    VALUE\n    VALUE\n  kept: 1",
    "  NAME:\n    VALUE\n  kept: 1",
    "  NAME:\n  - VALUE\n  - VALUE\n  kept: 1",
    "  - --NAME\n  - VALUE\n  - --kept",
    "serve --NAME \\\n  VALUE \\\n  --kept",
    "- value: VALUE\n  name: NAME\n- name: kept",
    "- name: NAME  # a note\n  value: VALUE\n- name: kept",
    "- name: NAME\n  # kept\n  value: VALUE",
    "  NAME: # a note\n    VALUE\n  kept: 1",
    "  NAME: !!str VALUE\n  kept: 1",
    "  NAME: !!binary |\n    VALUE\n    VALUE\n  kept: 1",
    "  <name>NAME</name>\n  <value>VALUE</value>\n  <name>a</name>\n  <value>kept</value>",  // Hadoop
    "api_keys:\n  first: VALUE\n  second: VALUE\nkept: yes",
    "stringData:\n  any: VALUE\n  file: |\n    VALUE\nkind: kept",
};
const Strings k_quoted_syntaxes = {
    R"(declare -x NAME="VALUE" kept)",
    "+ NAME='VALUE' kept",
    R"(+ NAME=$'VALUE\n' kept)",
    R"(+ NAME='VALUE'\''VALUE' kept)",
    R"({"NAME":"VALUE","kept":1})",
    R"({"NAME": "VALUE\"VALUE", "kept": 1})",
    R"({"name":"NAME","value":"VALUE"},{"name":"kept"})",
    R"(["--NAME","VALUE","--kept"])",
    "{'NAME': ['VALUE', 'VALUE'], 'kept': 1}",  // Python
    "Namespace(NAME=b'VALUE', kept=1)",
    "[(b'NAME', b'VALUE'), (b'kept', b'1')]",
    "os.environ['NAME'] = 'VALUE' # kept",
    "'NAME', 'VALUE'",                           // Envoy
    R"(Args { NAME: Some("VALUE"), kept: 1 })",  // Rust
    R"(main.Config{NAME:"VALUE", kept:1})",      // Go's %#v
    R"(http.Header{"NAME":[]string{"VALUE"}, "kept":nil})",
    "{ NAME: 'VALUE', kept: 1 }",       // Node
    R"({"NAME"=>"VALUE", "kept"=>1})",  // Ruby
    R"(<add key="NAME" value="VALUE" kept="1"/>)",
    "  {\n    \"name\": \"NAME\",\n    \"value\": \"VALUE\"\n  },\n  kept",
    "  \"NAME\": [\n    \"VALUE\",\n    \"VALUE\"\n  ],\n  kept",
    "    \"--NAME\",\n    \"VALUE\",\n    \"--kept\"",
    "  NAME: Some(\n      \"VALUE\",\n  ),\n  kept: 1",
};

TEST(RedactorForms, HidesEveryValueOfEveryNameInEverySyntax) {
  Random random(20260601);
  for (const Strings* syntaxes : {&k_bare_syntaxes, &k_quoted_syntaxes}) {
    for (const std::string& syntax : *syntaxes) {
      for (int round = 0; round < 40 && !HasFailure(); ++round) {
        const bool is_free = syntaxes == &k_quoted_syntaxes && round % 2 == 0;
        const std::string value = planted_value(one_of(is_free ? k_quoted_middles : k_bare_middles, random), random);
        std::string text = replace_all(replace_all(syntax, "NAME", one_of(k_planted_names, random)), "VALUE", value);
        for (std::size_t depth = contains(text, "\n") ? 0 : random() % 3; depth > 0; --depth) {
          text = "{\"msg\":" + as_json_string(text) + "}";
        }
        const std::string cleaned = cleaned_lines(text, one_of(k_line_prefixes, random));
        EXPECT_FALSE(contains(cleaned, "q7Z4k")) << text << "\n" << cleaned;
        EXPECT_EQ(contains(cleaned, "kept"), contains(text, "kept")) << text << "\n" << cleaned;
        EXPECT_EQ(cleaned_lines(cleaned), cleaned) << text;
      }
    }
  }
}

TEST(RedactorForms, HidesAPasswordWithAnyCharacterInAnAddress) {
  Random random(7);
  for (const char* form :
       {"postgresql://u:VALUE@kept:5432/x", "redis://:VALUE@kept", "root:VALUE@tcp(kept:3306)/x",
        "https://me@corp.example:VALUE@kept.example/simple/pkg@1.2", R"({"u":"amqp://u:VALUE@kept"})"}) {
    for (const char middle : std::string_view("/@:?#&%+=;,'!$()[]\\")) {
      const std::string cleaned = cleaned_lines(replace_all(form, "VALUE", planted_value({&middle, 1}, random)));
      EXPECT_THAT(cleaned, testing::AllOf(testing::Not(testing::HasSubstr("q7Z4k")), testing::HasSubstr("@"),
                                          testing::HasSubstr("kept")));
    }
  }
}

TEST(RedactorForms, HidesExactlyTheCredential) {
  // What stands between « and » is expected to be hidden.
  for (const char* marked : {
           "  password: «correct horse battery»",
           "DB_PASSWORD=«open sesame»",
           "+ export 'DB_PASSWORD=«open sesame»'",
           "login failed with password: «hunter2» for admin",
           "    token: «abcdef.0123456789abcdef»",
           "Driver=x;Uid=sa;Pwd=«{a;b}»;Encrypt=yes",
           "jdbc:postgresql://db/x?user=u&password=«a1»&ssl=true",
           "jdbc:oracle:thin:scott/«tiger»@db:1521/x",
           "https://b.example/o?X-Amz-Security-Token=«Fw0G%2F»&X-Amz-Signature=«0a1b2c3d4e»&x=1",
           "machine git.example login me password «sesame»",
           "  password «sesame»",
           "aws configure set aws_secret_access_key «wJalr/K7MDENG»",
           "vllm serve m --api-key «one» «two» --port 8000",
           "['--api-key', '«one»', '«two»', '--port', '8000']",
           "> Authorization: Bearer «abc»",
           "> Proxy-Authorization: Digest «username=\"u\", response=\"6629\"»",
           "map[Accept:[*/*] Authorization:[Basic «dTpw»]]",
           "< set-cookie: «id=abc; Path=/»",
           "[{HF_TOKEN «abc» nil} {MODEL qwen nil}]",
           R"({"auths":{"r.example":{"auth":"«dXNlcjpwYXNzd29yZA==»"}}})",
           "//r.example/:_authToken=«abc»",
           "    client-key-data: «QUJD»",
           "Incorrect API key provided: «a8f3k29dk3»",
           "Authorization: «SSWS a8f3k29dk3»",
           R"(send: b'GET / HTTP/1.1\r\nAuthorization: Basic «dTpw»\r\nAccept: */*')",
           R"(Cookie: «a="b"; c=d»)",
           "curl -su me:«sesame» x",
           "kubectl create secret generic db --from-literal=dsn=«one» --from-literal='url=«t w o»' -n ci",
           R"({"value":"«one»","name":"HF_TOKEN"})",
           "?body=%7B%22password%22%3A%22«one»%22%7D",
           R"(<wsse:Password Type="text">«one two»</wsse:Password>)",
           "<password><![CDATA[«a</b»]]></password>",
           R"(~ password = "«old»" -> "«new»")",
           "{Password:«[]uint8{0x70, 0x77}», Port:1}",
           "CREATE USER app IDENTIFIED BY '«one»';",
           "serve --api-key «one» \\\n  «two» \\\n  --port 1",
           "<password>\n  «one»\n</password>",
           "kind: Secret\ndata:\n  a: «any»\n---\nkind: ConfigMap\ndata:\n  a: any",
           "data:\n  a: «YQ==»\nkind: Secret\n---\ndata:\n  a: any\nkind: ConfigMap",
           "1Z   password: |\n2Z \n3Z     «one»",
           R"({"values":"db:\n  password: |\n    «one»\n    «two»\n  port: 1\n"})",
           R"({"values":"password: |\n  «one»\n"})",
           "TOKEN<<EOF\n«one»\n«t w o»\nEOF\nMODEL=qwen",
           "1Z API_KEY<<ghadelimiter_1f\n2Z «one»\n3Z ghadelimiter_1f\n4Z NOTES<<EOF\n5Z any\n6Z EOF",
           "+ echo 'TOKEN<<EOF'\n+ vault read x\nvault: slow\n+ echo «one»\n+ echo EOF\n+ echo done",
           R"(parse "postgres://app:«open sesame»@db:5432/x": net/url: invalid userinfo)",
           "+ htpasswd -Bbn me «sesame» > auth/htpasswd",
           "htpasswd -c -b users me '«open sesame»'",
           "docker run --entrypoint htpasswd httpd:2 -nbBC 10 me «sesame» | tr -d :",
           "  key: «AQD9o0Fd6hQRChAAt7fMaSZXduT3NWEqylNpmg==»",
           "user=me pw=«sesame» db=x",
           R"({"api_keys": {"a": "«one»", "b": "«two»"}, "model": "qwen"})",
           ("---- BEGIN SSH2 ENCRYPTED PRIVATE KEY ----\nComment: \"rsa\"\n«P2/56wAAA+4AAAA3aWYtbW9kbntzaWdu»\n«x7Q=»\n"
            "---- END SSH2 ENCRYPTED PRIVATE KEY ----\nok"),
           "TEST_PASS=«12345»",
           "GPG_KEY=«a8f3k29dk3»",
           "token=«hf_a8f3k29dk3»",
           "NGC_KEY=«a8f3k29dk3»",
           "echo «sesame» | docker login -u me --password-stdin",
           "mysql -u root -p«sesame» db",
           "  -su me:«sesame» \\",
           R"({"data":{"user":"«YWRtaW4=»","url":"«aHR0cDov»"},"kind":"Secret"})",
           "data:\n  user: «YWRtaW4=»\n  url: «aHR0cDov»\nkind: Secret",
           "    Environment:\n      API_TOKEN:  «one»\n                  «two»\n      MODEL:      qwen",
           "+ PASSWORD='«one»\n«two»'\n+ ls",
           "  - name: HF_TOKEN\n-   value: «old»\n+   value: «new»\n  - name: MODEL\n    value: qwen",
           ("a | -----BEGIN EC PRIVATE KEY-----\na | «MHcCAQEE»\nb | GET / 200\na | «AwEH==»\na | -----END EC PRIVATE "
            "KEY-----\nok"),
           R"("-----BEGIN PRIVATE KEY-----«\nMIIEvQIBADANBgkqhkiG\n»-----END PRIVATE KEY-----\n", "id": 1)",
       }) {
    const std::string text = replace_all(replace_all(marked, "«", ""), "»", "");
    std::string expected;
    for (std::string_view rest = marked; !rest.empty(); rest = after(rest, "»")) {
      expected.append(before(rest, "«")).append(contains(rest, "«") ? k_redacted : "");
    }
    EXPECT_EQ(cleaned_lines(text), expected);
  }
}

TEST(RedactorForms, LeavesMessagesNamesPathsAndCounts) {
  for (const char* text : {
           "Error: GITHUB_TOKEN: Permission denied",
           "./run.sh: line 3: HF_TOKEN: unbound variable",
           "Error: failed to read password: EOF",
           "Access denied for user 'u'@'h' (using password: YES)",
           "FATAL: password authentication failed for user \"app\"",
           "RuntimeError: forward_pass: CUDA error: an illegal memory access was encountered",
           "open /var/run/secrets/token: no such file or directory",
           "cannot get token: oauth2: cannot fetch token: 401 Unauthorized",
           "docker://vllm:v0.11.0@sha256:1234 manifest unknown",
           "pulling ghcr.io/acme/vault-secret:v1.2.3 and https://r.example:5000/v2/a@b",
           "pod sk-inference-scheduling-llm-d-decode-0 failed",
           "pod/refresh-token-7d9f8b6c5d-x2k4p created",
           "GOOGLE_APPLICATION_CREDENTIALS=/var/secrets/key.json does not exist",
           "max_tokens=131072, #token: 1048576, eos_token='</s>', time_to_first_token=0.25, PWD=/work",
           "usage: serve [--api-key API_KEY] [--hf-token [HF_TOKEN]]",
           "error: argument --api-key: expected one argument",
           "error: --token is required",
           "    client = Client(token=token, api_key=self.api_key)",
           "missing: ['HF_TOKEN', 'NAMESPACE']",
           R"(read -p "Enter password: " answer)",
           R"(msg="reconciling" secret="kube-system/hubble-certs")",
           "Volume{Secret:&SecretVolumeSource{SecretName:hf,},}",
           "docker login -u AWS --password-stdin 123456789012.dkr.example",
           "pip install --user git+https://git.example/x.git@3da8658; date -u +%H:%M:%S",
           R"({"name":"Get credentials","number":5})",
           "Token is required (`token=True`)",
           "  secretKey: HF_TOKEN",
           "TESTS_PASS=12345",
           "GPG_KEY=0123456789ABCDEF0123456789ABCDEF01234567",
           "    model = load(name, token=hf_token)",
           "key: nvidia.com/gpu key=ci/decode-7d9f8b6c5d-x2k4p key: Linux-pip-0a1b2c3d4e5f60718293a4b5",
           "- value: info\n  name: LEVEL",
           "GET http://web:8080 failed for me@corp.example",
           "htpasswd -Bbn me \"$PASSWORD\"",
           "echo \"TOKEN<<EOF\" >> $GITHUB_ENV\necho \"$TOKEN\" >> $GITHUB_ENV\necho EOF >> $GITHUB_ENV\necho done",
           "credentials:\n  provider: vault",
           "AUTHORIZATION: basic ***",
           "export HF_TOKEN=\"${HF_TOKEN}\" API_KEY=$(cat key)",
           "secret:\n  secretName: hub\n  defaultMode: 420",
           ("- name: HF_TOKEN\n  valueFrom:\n    secretKeyRef:\n      key: HF_TOKEN\n      name: hub\n- name: A\n  "
            "value: b"),
           "data:\n  model: Qwen/Qwen3-32B\n  level: info\n  enabled: \"true\"\nkind: ConfigMap",
           "error: unrecognized arguments: --api-key\nTraceback",
           "Could not read the token:\n    permission denied",
       }) {
    EXPECT_EQ(cleaned_lines(text), text);
  }
}

TEST(RedactorForms, CleaningTwiceChangesNothingWhateverTheText) {
  const Strings pieces = {"password", "--api-key", "HF_TOKEN", "token", "Cookie",    "Authorization",
                          "Basic",    "data",      "name",     "value", "a8F3k2Lq9", "word",
                          "x://",     " ",         " ",        ": ",    "=",         ":",
                          "\"",       "'",         "\\",       ",",     ";",         "[",
                          "]",        "{",         "}",        "(",     ")",         "@",
                          "&",        "<",         ">",        "|",     "\n"};
  Random random(11);
  for (int round = 0; round < 5000 && !HasFailure(); ++round) {
    std::string text;
    for (std::size_t count = random() % 16; count > 0; --count) {
      text += one_of(pieces, random);
    }
    const std::string cleaned = Redactor().clean(text);
    EXPECT_EQ(Redactor().clean(cleaned), cleaned) << text;
  }
}

}  // namespace
}  // namespace rca
